"""Takes the place of PyInstaller's own hook, which takes minutes to bundle all of torch, tests included."""

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

module_collection_mode = "pyz+py"  # Parts of torch read their own source.
binaries = collect_dynamic_libs("torch")
datas = collect_data_files("torch", includes=["bin/torch_shm_manager"])
hiddenimports = collect_submodules("torch._dynamo.polyfills")  # An optimiser imports these by name.
