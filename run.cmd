@echo off
rem What `run` does, for Windows: `run serve`, `run test`.
where uv >nul 2>nul || if not exist "%~dp0.uv" python -m pip install --quiet --target "%~dp0.uv" uv
setlocal
set "PATH=%PATH%;%~dp0.uv\bin;%~dp0.uv\Scripts"
if "%1"=="test" (uv run --directory "%~dp0." pytest) else (uv run --project "%~dp0." --no-dev sirag %*)
