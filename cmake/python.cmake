# What a wheel holds besides python/naiad: the module, and the program.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB python_sources CONFIGURE_DEPENDS apps/python/*.cpp)
nanobind_add_module(_engine NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE ${python_sources})
target_compile_options(nanobind-static PRIVATE -w)

target_link_libraries(_engine PRIVATE naiad_application)

if(SKBUILD)
  install(TARGETS _engine LIBRARY DESTINATION naiad)
  install(TARGETS naiad RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
