@echo off
"%~dp0program\voicegame.exe" %*
set status=%errorlevel%
rem After a double-click, the window stays open so that the cause of a failure can be read.
if %status% neq 0 if "%~1"=="" pause
exit /b %status%
