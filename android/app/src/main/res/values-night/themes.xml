<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.Ashtapada" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/window_background</item>
    </style>
</resources>
