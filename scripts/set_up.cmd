@echo off
rem What set_up.sh does, for run.cmd, which has set `stamp`.
setlocal
set "PATH=%PATH%;%~dp0..\.uv\bin;%~dp0..\.uv\Scripts"
set sync=uv sync --quiet --inexact --project "%~dp0.." %1
echo Sirag is installing what it needs... 1>&2
call uv --version >nul 2>nul
if errorlevel 1 py -3 -m pip install --quiet --target "%~dp0..\.uv" uv >nul 2>nul
if errorlevel 1 python -m pip install --quiet --target "%~dp0..\.uv" uv >nul 2>nul
if errorlevel 1 goto failed
call %sync% --no-build --no-install-project 2>nul
if errorlevel 1 call %sync% --no-build --no-install-project --python ">=3.11,<3.14" 2>nul
if not errorlevel 1 call %sync% 2>nul
if errorlevel 1 goto failed
copy /y /b "%~dp0..\pyproject.toml" "%stamp%" >nul
exit /b 0
:failed
echo Sirag could not be installed; check the internet, or install Python 3.13 from python.org. 1>&2
exit /b 2
