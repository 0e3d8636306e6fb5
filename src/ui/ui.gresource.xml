<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/maze-builder">
    <file>controls/code-row.ui</file>
    <file>controls/controls.ui</file>
    <file>controls/style-row.ui</file>
    <file>finish/celebration.ui</file>
    <file>finish/finish-sheet.ui</file>
    <file>finish/picture-sheet.ui</file>
    <file>finish/time-up-sheet.ui</file>
    <file>kid/note.ui</file>
    <file>kid/style.css</file>
    <file>kid/view.ui</file>
    <file>learn/demo.ui</file>
    <file>learn/sheet.ui</file>
    <file>my-mazes/card.ui</file>
    <file>my-mazes/dialog.ui</file>
    <file>my-mazes/forget-dialog.ui</file>
    <file>preferences.ui</file>
    <file>share-dialog.ui</file>
    <file>stage/stage.ui</file>
    <file>stage/tool-bar.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
  </gresource>
</gresources>
