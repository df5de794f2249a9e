@echo off
rem Double-click this file to start a game night.
setlocal
title Parlour
set "RECENT=import sys; sys.exit(sys.version_info < (3, 11))"

if exist "%~dp0scripts\play" goto find
echo Extract the whole Parlour folder first, then double-click this file in it.
goto failed

:find
rem Each is run, not looked for: Windows has a `python` that only points to its Store.
set "PYTHON=py -3"
%PYTHON% -c "%RECENT%" >nul 2>nul
if %errorlevel% equ 0 goto play
set "PYTHON=python"
%PYTHON% -c "%RECENT%" >nul 2>nul
if %errorlevel% equ 0 goto play

echo Parlour needs Python 3.11 or later, which is free.
echo Get it from https://www.python.org/downloads/ and install it.
echo Then double-click this file again.
goto failed

:play
%PYTHON% "%~dp0scripts\play" %*
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 1
