<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-htrdesk">
    <comment>htrdesk project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="htrdesk"/>
    <glob pattern="*.htrdesk"/>
  </mime-type>
  <mime-type type="application/x-htrmodel">
    <comment>htrdesk model</comment>
    <sub-class-of type="application/zip"/>
    <icon name="htrdesk"/>
    <glob pattern="*.htrmodel"/>
  </mime-type>
</mime-info>
