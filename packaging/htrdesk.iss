; The Windows installer. packaging/build.py defines Version and Bundle.
[Setup]
AppId=htrdesk
AppName=htrdesk
AppVersion={#Version}
DefaultDirName={code:Programs}\htrdesk
PrivilegesRequired=lowest
; Where a school deletes each user's local folder at logoff, it installs for all with /ALLUSERS.
PrivilegesRequiredOverridesAllowed=commandline
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0
DisableProgramGroupPage=yes
ChangesAssociations=yes
UninstallDisplayIcon={app}\htrdesk-window.exe
Compression=lzma2/fast
SolidCompression=yes
WizardStyle=modern
ShowLanguageDialog=auto

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "fr"; MessagesFile: "compiler:Languages\French.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"

[InstallDelete]
; An earlier version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\htrdesk"; Filename: "{app}\htrdesk-window.exe"
Name: "{autoprograms}\htrdesk command line"; Filename: "{cmd}"; Parameters: "/k set ""PATH={app};%PATH%"" & htrdesk --help"; WorkingDir: "{userdocs}"

[Registry]
Root: HKA; Subkey: "Software\Classes\.htrdesk"; ValueType: string; ValueData: "htrdesk.project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\.htrmodel"; ValueType: string; ValueData: "htrdesk.project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\htrdesk.project"; ValueType: string; ValueData: "htrdesk project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\htrdesk.project\DefaultIcon"; ValueType: string; ValueData: "{app}\htrdesk-window.exe,0"
Root: HKA; Subkey: "Software\Classes\htrdesk.project\shell\open\command"; ValueType: string; ValueData: """{app}\htrdesk-window.exe"" ""%1"""

[Run]
Filename: "{app}\htrdesk-window.exe"; Description: "Open htrdesk"; Flags: postinstall nowait skipifsilent

[Code]
// As {autopf}, which Wine cannot expand for one user.
function Programs(Unused: String): String;
begin
  if IsAdminInstallMode then Result := ExpandConstant('{commonpf}') else Result := ExpandConstant('{localappdata}\Programs');
end;
