<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The launcher needs this before the core runs. All other wording is the core's. -->
    <string name="app_name" translatable="false">Ashtapada</string>
</resources>
