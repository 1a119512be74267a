<!-- Written by `cargo xtask icons`. Change core/art instead. -->
<resources>
    <color name="window_background">#FFFCF8F0</color>
</resources>
