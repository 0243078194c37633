<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keystack">
    <comment>Keystack project</comment>
    <sub-class-of type="application/json" />
    <icon name="keystack" />
    <glob pattern="*.keystack" />
  </mime-type>
</mime-info>
