; Keeps the folder of keystack.cmd on the system's PATH while Keystack is installed.
!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define KEYSTACK_ENVIRONMENT "SYSTEM\CurrentControlSet\Control\Session Manager\Environment"

; Takes our folder out of PATH, and then adds SUFFIX.
!macro rewritePath SUFFIX
  Push $0
  Push $1
  ReadRegStr $0 HKLM "${KEYSTACK_ENVIRONMENT}" "Path"
  StrLen $1 "$0;$INSTDIR\bin;"
  IntOp $1 $1 + 1
  ; NSIS reads a value that is too long as empty, and cuts a string that grows too long. Either would damage PATH.
  ${If} $0 != ""
  ${AndIf} $1 < ${NSIS_MAX_STRLEN}
    ${WordReplace} "$0;" ";$INSTDIR\bin;" ";" "+" $0
    StrCpy $0 $0 -1
    WriteRegExpandStr HKLM "${KEYSTACK_ENVIRONMENT}" "Path" "$0${SUFFIX}"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
  ${Else}
    DetailPrint "PATH is too long to change. The keystack command is in $INSTDIR\bin."
  ${EndIf}
  Pop $1
  Pop $0
!macroend

!macro customInstall
  !insertmacro rewritePath ";$INSTDIR\bin"
!macroend

!macro customUnInstall
  !insertmacro rewritePath ""
!macroend
