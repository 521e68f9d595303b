; The installer. tools/windows/installer.py writes what this includes, and runs makensis.

Unicode true
!include "settings.nsh"
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Ludo Audio"
!define GAME "ludo-audio.exe"
; Not "uninstall.exe": this installer runs the one that it finds in its folder, which must never be another program's.
!define UNINSTALLER "uninstall-ludo-audio.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\LudoAudio"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\${GAME}"
!define STILL_RUNNING 3
!define WRONG_WINDOWS 4

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 CompanyName "${NAME}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include "languages.nsh"

; Windows lets nobody write to a program while it runs.
!macro WaitForTheGame folder
    ${DoWhile} ${FileExists} "${folder}\${GAME}"
        ClearErrors
        FileOpen $0 "${folder}\${GAME}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${STILL_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only an older release's own uninstaller knows which files were its own.
!macro RemoveOlder folder
    ${If} ${FileExists} "${folder}\${UNINSTALLER}"
        ExecWait '"${folder}\${UNINSTALLER}" /S _?=${folder}'
        Delete "${folder}\${UNINSTALLER}"
        RMDir "${folder}"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(NeedsWindows)" /SD IDOK
        SetErrorLevel ${WRONG_WINDOWS}
        Quit
    ${EndIf}
FunctionEnd

Section
    ; A screen reader would read out the name of every file.
    SetDetailsPrint none
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${IfThen} $1 == "" ${|} StrCpy $1 $INSTDIR ${|}
    !insertmacro WaitForTheGame $1
    !insertmacro WaitForTheGame $INSTDIR
    !insertmacro RemoveOlder $1
    !insertmacro RemoveOlder $INSTDIR

    SetOutPath $INSTDIR
    ; First, so that an installation that was cut short can be removed.
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    File /r "${PROGRAM}\*"

    CreateDirectory "$SMPROGRAMS\${NAME}"
    CreateShortcut "$SMPROGRAMS\${NAME}\$(ManualShortcut).lnk" "$INSTDIR\${MANUAL}"
    ; The game exports to the folder that it was started in.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\${NAME}\${NAME}.lnk" "$INSTDIR\${GAME}"
    CreateShortcut "$SMPROGRAMS\${NAME}\$(DoctorShortcut).lnk" "$INSTDIR\${GAME}" doctor

    ; So that the commands which the game names, such as "ludo-audio resume", work in the Run dialog.
    WriteRegStr HKCU "${RUN_KEY}" "" "$INSTDIR\${GAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${NAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SetDetailsPrint both
SectionEnd

Section Uninstall
    !insertmacro WaitForTheGame $INSTDIR
    SetDetailsPrint none
    ; By name, so that whatever the player has put beside them stays.
    !include "removal.nsh"
    Delete "$SMPROGRAMS\${NAME}\${NAME}.lnk"
    RMDir "$SMPROGRAMS\${NAME}"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${RUN_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    SetDetailsPrint both
SectionEnd
