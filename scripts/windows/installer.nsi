; The installer. build.py defines VERSION, BUILD, OUT, COMPRESSOR and KILOBYTES.
;
; It writes and removes only $INSTDIR\program. Her data is in %LOCALAPPDATA%\sirag, and is never touched.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor ${COMPRESSOR}
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow
Name "Șirag"
OutFile "${OUT}"
BrandingText "Sirag ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Sirag"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sirag"
!define PROGRAM "$INSTDIR\program"
; pythonw has no console, and Sirag starts each of its processes with the same one.
!define PYTHON "${PROGRAM}\pythonw.exe"
!define DESK "-m sirag desk"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${BUILD}/program/sirag.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(WELCOME_TITLE)"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FINISH_TITLE)"
!define MUI_FINISHPAGE_TEXT "$(FINISH)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(OPEN_NOW)"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenDesk
!define MUI_FINISHPAGE_BUTTON "$(DONE)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DATA_STAYS)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE Romanian
!insertmacro MUI_LANGUAGE English

!macro Sentence NAME ROMANIAN ENGLISH
  LangString ${NAME} ${LANG_ROMANIAN} "${ROMANIAN}"
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
!macroend
!insertmacro Sentence WELCOME_TITLE "Șirag, pentru arbitri" "Sirag, for arbiters"
!insertmacro Sentence WELCOME \
  "Cu Șirag organizați un concurs de scrabble prin corespondență, de la lista copiilor până la diplome.$\n$\nInstalarea durează cam un minut și nu are nevoie de internet.$\n$\nDacă aveți deja Șirag, concursurile dumneavoastră rămân neatinse." \
  "With Sirag you run a correspondence Scrabble contest, from the list of children to the diplomas.$\n$\nInstalling takes about a minute, and needs no internet.$\n$\nIf you have Sirag already, your contests stay as they are."
!insertmacro Sentence FINISH_TITLE "Șirag este instalat" "Sirag is installed"
!insertmacro Sentence FINISH \
  "De acum îl porniți cu dublu clic pe pictograma Sirag de pe desktop.$\n$\nSe deschide în browser. Prima dată poate dura o jumătate de minut." \
  "From now on, start it with a double click on the Sirag icon on the desktop.$\n$\nIt opens in the browser. The first time can take half a minute."
!insertmacro Sentence OPEN_NOW "Deschide Șirag acum" "Open Sirag now"
!insertmacro Sentence DONE "Gata" "Done"
!insertmacro Sentence DESCRIPTION "Biroul arbitrului" "The arbiter's desk"
!insertmacro Sentence CLOSING "Se închide Șirag…" "Closing Sirag…"
!insertmacro Sentence STILL_RUNNING \
  "Șirag încă rulează. Reporniți calculatorul, apoi încercați din nou. Nu s-a schimbat nimic." \
  "Sirag is still running. Restart the computer, then try again. Nothing was changed."
!insertmacro Sentence NOT_WRITTEN \
  "Șirag nu a putut fi instalat. Verificați dacă mai este loc pe disc, apoi încercați din nou." \
  "Sirag could not be installed. Check that the disk has room, then try again."
!insertmacro Sentence TOO_OLD "Șirag are nevoie de Windows 10 sau mai nou." "Sirag needs Windows 10 or later."
!insertmacro Sentence DATA_STAYS \
  "Se șterge doar programul. Concursurile rămân pe calculator și le regăsiți dacă instalați Șirag din nou." \
  "Only the program is removed. Your contests stay on this computer, and are there if you install Sirag again."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sirag"
VIAddVersionKey /LANG=0 FileDescription "Sirag"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT"

; Many Romanian laptops speak English, so Windows is not asked. `/EN` chooses English.
!macro ChooseLanguage
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/EN" $0
  ${If} ${Errors}
    StrCpy $LANGUAGE ${LANG_ROMANIAN}
  ${Else}
    StrCpy $LANGUAGE ${LANG_ENGLISH}
  ${EndIf}
!macroend

!macro GiveUp SENTENCE
  MessageBox MB_ICONEXCLAMATION "${SENTENCE}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; With a plain S, which any keyboard can type into the search box.
!macro Shortcut FOLDER
  CreateShortcut "${FOLDER}\Sirag.lnk" "${PYTHON}" "${DESK}" "${PROGRAM}\sirag.ico" 0 SW_SHOWNORMAL "" "$(DESCRIPTION)"
!macroend

; Closes the desk, and moves the installed program to program.old, whole or not at all.
; Windows moves no folder that is in use, and a helper may need a minute to finish its task.
!macro SetProgramAside
  RMDir /r "${PROGRAM}.old"
  ${If} ${FileExists} "${PROGRAM}\*.*"
    DetailPrint "$(CLOSING)"
    ExecWait '"${PYTHON}" ${DESK} --close'
    ${For} $0 1 90
      ClearErrors
      Rename "${PROGRAM}" "${PROGRAM}.old"
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
      Sleep 1000
    ${Next}
    ${If} ${FileExists} "${PROGRAM}\*.*"
      RMDir /r "${PROGRAM}.new"
      !insertmacro GiveUp "$(STILL_RUNNING)"
    ${EndIf}
  ${EndIf}
!macroend

; The desk's own process ends a moment after it has closed, and holds its files until then.
!macro RemoveOldProgram
  ${For} $0 1 60
    RMDir /r "${PROGRAM}.old"
    ${IfNot} ${FileExists} "${PROGRAM}.old\*.*"
      ${Break}
    ${EndIf}
    Sleep 1000
  ${Next}
!macroend

Function .onInit
  !insertmacro ChooseLanguage
FunctionEnd

Function un.onInit
  !insertmacro ChooseLanguage
FunctionEnd

Function OpenDesk
  ExecShell "" "${PYTHON}" "${DESK}"
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
    !insertmacro GiveUp "$(TOO_OLD)"
  ${EndIf}
  ; Beside the old one, which so stays whole if the disk fills up or the power fails.
  SetDetailsPrint none
  RMDir /r "${PROGRAM}.new"
  ClearErrors
  SetOutPath "${PROGRAM}.new"
  File /r "${BUILD}/program/*"
  ; Sirag starts in this folder, and so does the browser, which would keep ours in use.
  SetOutPath "$PROFILE"
  ${If} ${Errors}
    RMDir /r "${PROGRAM}.new"
    !insertmacro GiveUp "$(NOT_WRITTEN)"
  ${EndIf}
  SetDetailsPrint textonly
  !insertmacro SetProgramAside
  SetDetailsPrint none
  ; An antivirus may still be reading the new files.
  ${For} $0 1 60
    ClearErrors
    Rename "${PROGRAM}.new" "${PROGRAM}"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    Sleep 1000
  ${Next}
  ${IfNot} ${FileExists} "${PYTHON}"
    Rename "${PROGRAM}.old" "${PROGRAM}"
    !insertmacro GiveUp "$(NOT_WRITTEN)"
  ${EndIf}
  !insertmacro RemoveOldProgram

  WriteUninstaller "$INSTDIR\uninstall.exe"
  !insertmacro Shortcut "$DESKTOP"
  !insertmacro Shortcut "$SMPROGRAMS"
  WriteRegStr HKCU "${KEY}" DisplayName "Sirag"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}\sirag.ico"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  SetOutPath "$PROFILE"
  !insertmacro SetProgramAside
  !insertmacro RemoveOldProgram
  RMDir /r "${PROGRAM}.new"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$DESKTOP\Sirag.lnk"
  Delete "$SMPROGRAMS\Sirag.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
