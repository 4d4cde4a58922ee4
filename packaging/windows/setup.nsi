; A per-user installer: it needs no administrator. /S is silent, and uninstall.exe takes /S too.
; It is a 32-bit program, so that it can tell a 32-bit Windows why it will not install.
Unicode true
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
AllowSkipFiles off
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\fcptrainer"
Name "${TITLE}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${TITLE} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE} setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See About for licenses"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\fcptrainer.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Qt needs Windows 10 1809 (build 17763). On ARM, only Windows 11 (22000) runs x64 programs.
Function .onInit
  ${If} ${AtLeastBuild} 17763
  ${AndIf} ${IsNativeAMD64}
    Return
  ${ElseIf} ${AtLeastBuild} 22000
  ${AndIf} ${IsNativeARM64}
    Return
  ${EndIf}
  MessageBox MB_OK|MB_ICONSTOP "${TITLE} cannot run on this PC.$\n$\nIt needs 64-bit Windows 10 (version 1809 or later) or Windows 11. Nothing was installed." /SD IDOK
  SetErrorLevel 3
  Quit
FunctionEnd

; A running program cannot be opened for writing. Opening it to append changes nothing.
!macro IfRunning program label
  ${If} ${FileExists} "$INSTDIR\${program}"
    SetFileAttributes "$INSTDIR\${program}" NORMAL
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    IfErrors ${label}
    FileClose $0
  ${EndIf}
!macroend

; Abort ends with exit status 2.
!macro WaitUntilClosed
  again:
    !insertmacro IfRunning fcptrainer.exe running
    !insertmacro IfRunning fcp.exe running
    Goto closed
  running:
    MessageBox MB_RETRYCANCEL "Close ${TITLE}, and let any fcp command finish. Then try again." /SD IDCANCEL IDRETRY again
    Abort "Nothing was changed."
  closed:
!macroend

; Only our own files go.
!macro RemoveProgram
  Delete "$INSTDIR\fcptrainer.exe"
  Delete "$INSTDIR\fcp.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro WaitUntilClosed
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\fcptrainer.exe"
  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\fcptrainer.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  DeleteRegKey HKCU "${KEY}"
  RMDir /r "$LOCALAPPDATA\fcptrainer\Cache"
  MessageBox MB_YESNO|MB_DEFBUTTON2 "Also delete every trainee's records, and all cases? This cannot be undone." /SD IDNO IDNO keep
  RMDir /r "$LOCALAPPDATA\fcptrainer"
  keep:
SectionEnd
