<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pacnet-match">
    <comment>pacnet match</comment>
    <comment xml:lang="cs">zápas pacnet</comment>
    <icon name="pacnet"/>
    <glob pattern="*.pacnet"/>
    <magic priority="60">
      <match type="string" offset="0" value="\x92\xacpacnet-match"/>
    </magic>
  </mime-type>
</mime-info>
