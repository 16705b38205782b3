@echo off
rem Double-click to play. The first start installs the game.
setlocal
chcp 65001 >nul
if not exist "%~dp0scripts\play.py" goto still_zipped
call :find_python
if defined python goto play

echo voicegame needs Python 3.13, which is free. Install it now? Type y or n, then Enter.
echo voicegame a besoin de Python 3.13, qui est gratuit. L'installer ? Tapez o ou n, puis Entrée.
set "answer=n"
set /p "answer="
if /i "%answer:~0,1%"=="y" goto install
if /i "%answer:~0,1%"=="o" goto install
goto explain

:install
winget install --exact --id Python.Python.3.13 --architecture x64 --scope user --source winget
call :find_python
if defined python goto play

:explain
echo Install Python 3.13, "Windows installer (64-bit)", then double-click this file again:
echo Installez Python 3.13, "Windows installer (64-bit)", puis relancez ce fichier :
echo https://www.python.org/downloads/windows/
goto failed

:still_zipped
echo First extract the whole zip file: right-click it, then Extract All.
echo Extrayez d'abord tout le fichier zip : clic droit, puis Extraire tout.
goto failed

:play
if "%~1"=="" goto double_clicked
%python% "%~dp0scripts\play.py" %*
exit /b %errorlevel%

:double_clicked
%python% "%~dp0scripts\play.py" adults --play
if %errorlevel% equ 0 exit /b 0

:failed
rem The window stays open, so that the cause can be read.
if "%~1"=="" pause
exit /b 1

rem Each is tried, since the "python" of a new Windows only leads to its shop.
:find_python
set "python="
call :try "%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
call :try py
call :try python
exit /b

:try
if defined python exit /b
%1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 set python=%1
exit /b
