@echo off
rem Runs the launcher on the Node inside the app. A batch file waits for a windowed program, where a prompt would not.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Keystack.exe" "%~dp0..\resources\app.asar\out\main\launcher.cjs" %*
exit /b %errorlevel%
