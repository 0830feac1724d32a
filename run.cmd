@echo off
rem What `run` does, for Windows: `run desk`, `run serve`, `run test`.
setlocal
set "python=%~dp0.venv\Scripts\python.exe"
if "%~1"=="test" (set "group=dev") else (set "group=no-dev")
set "stamp=%~dp0.venv\%group%.stamp"
fc /b "%~dp0pyproject.toml" "%stamp%" >nul 2>nul
if errorlevel 1 call "%~dp0scripts\set_up.cmd" --%group%
if errorlevel 1 exit /b 2
rem The environment names the source by its old folder if this one has been moved.
set "PYTHONPATH=%~dp0src"
if "%group%"=="dev" goto test
"%python%" -P -m sirag %*
exit /b %errorlevel%
:test
set arguments=%*
cd /d "%~dp0"
"%python%" -m pytest %arguments:~4%
