packages:
  - packages/*
  - examples/*
  - tools/*

# Its install script downloads CUDA libraries; the CPU build is inside the package.
ignoredBuiltDependencies:
  - onnxruntime-node
