; Without this rule Windows Firewall turns the phones away. It covers every profile, because Windows calls a
; new network "public", and is limited to the local subnet instead.
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'

!macro removeFirewallRule
  nsExec::Exec '${FIREWALL} delete rule name="Hauldesk"'
  Pop $0
!macroend

!macro customInstall
  !insertmacro removeFirewallRule
  nsExec::Exec '${FIREWALL} add rule name="Hauldesk" dir=in action=allow protocol=TCP localport=4870,4871 remoteip=localsubnet profile=any program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
  ${If} $0 != 0
    ${If} $LANGUAGE = 3082
      MessageBox MB_ICONEXCLAMATION "No se pudo abrir el firewall. Para que los teléfonos se conecten, permita los puertos TCP 4870 y 4871 a Hauldesk." /SD IDOK
    ${Else}
      MessageBox MB_ICONEXCLAMATION "The firewall could not be opened. For phones to connect, allow TCP ports 4870 and 4871 for Hauldesk." /SD IDOK
    ${EndIf}
  ${EndIf}
!macroend

; The data folder is never touched. An update runs this too, and keeps the start at login.
!macro customUnInstall
  !insertmacro removeFirewallRule
  ${IfNot} ${isUpdated}
    DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" "${APP_ID}"
  ${EndIf}
!macroend
