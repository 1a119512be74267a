<!-- Written by `cargo xtask icons`. Change core/art instead. -->
<resources>
    <color name="window_background">#FF191719</color>
</resources>
