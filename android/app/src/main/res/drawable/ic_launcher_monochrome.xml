<!-- Written by `cargo xtask icons`. Change core/art instead. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <clip-path
        android:pathData="M0,0v108h108V0ZM45.54,44.74C45.54,43.73 46.36,42.91 47.38,42.91C48.39,42.91 49.21,43.73 49.21,44.74C49.21,45.75 48.39,46.57 47.38,46.57C46.36,46.57 45.54,45.75 45.54,44.74Z" />
    <path
        android:pathData="M53.78,34.37C59.27,31.93 64.76,33.15 69.03,36.20L66.59,38.03C70.25,39.86 72.69,42.91 73.91,46.57L70.86,46.88C73.30,49.93 74.52,53.58 74.52,57.85L71.47,56.64C72.69,60.30 72.08,63.95 70.86,67.61L68.73,65.79C68.73,68.23 68.42,70.06 67.81,72.19L58.05,72.19Z"
        android:fillColor="#FFFFFFFF"
        android:strokeColor="#FFFFFFFF"
        android:strokeWidth="1.95"
        android:strokeLineCap="round"
        android:strokeLineJoin="round" />
    <path
        android:pathData="M42.80,72.19C40.97,65.48 46.46,61.21 50.73,57.55C51.95,56.33 52.86,55.42 53.17,54.19C51.34,55.72 48.90,56.33 46.46,56.64C44.63,56.94 44.02,59.08 42.19,60.60C40.36,62.12 37.31,61.82 35.48,59.68C33.65,57.85 33.35,55.72 34.57,53.89C37.61,49.62 40.06,45.35 42.49,41.08C44.02,38.33 46.15,36.51 48.90,35.59C48.90,33.15 49.21,31.32 50.43,29.18C53.17,30.71 55.00,32.85 55.92,35.59C64.15,38.03 68.42,46.57 67.20,55.72C66.59,61.21 64.15,66.09 64.15,72.19Z"
        android:fillColor="#FFFFFFFF"
        android:strokeColor="#FFFFFFFF"
        android:strokeWidth="1.95"
        android:strokeLineCap="round"
        android:strokeLineJoin="round" />
    <path
        android:pathData="M42.19,71.58L67.81,71.58C70.17,71.58 72.08,73.49 72.08,75.85L72.08,77.07C72.08,77.74 71.53,78.29 70.86,78.29L39.14,78.29C38.47,78.29 37.92,77.74 37.92,77.07L37.92,75.85C37.92,73.49 39.83,71.58 42.19,71.58Z"
        android:fillColor="#FFFFFFFF"
        android:strokeColor="#FFFFFFFF"
        android:strokeWidth="1.95"
        android:strokeLineCap="round"
        android:strokeLineJoin="round" />
</vector>
