packages:
  - packages/*
  - examples/*
  - tools/*

# Its install script downloads CUDA libraries; the CPU build is inside the package.
ignoredBuiltDependencies:
  - onnxruntime-node
  # onnxruntime-web brings it. Its script only checks how its version was asked for.
  - protobufjs
  # Its binary is an optional dependency, which the script only checks.
  - esbuild
  # Its script only lifts macOS's quarantine, which a package manager's download does not set.
  - webgpu
  # A benchmark's peer. Its binary is an optional dependency, which the script only checks.
  - msgpackr-extract
  # Its binary is an optional dependency, which the script only checks.
  - koffi
  # Its binaries are inside the package; the script builds one only where none fits.
  - "@serialport/bindings-cpp"
