# Most of a file's compile time goes on its headers, so the files of one folder are compiled as one, and so are all
# the tests of one layer, such as tests/rules. A name that is private to a file must therefore be unique there.
# "tools/lint FOLDER" compiles each file alone, and so finds a missing include.
option(NAIAD_UNITY "Compile each folder as one file: quicker as a whole, slower after a small change" ON)

function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NAIAD_UNITY} UNITY_BUILD_MODE GROUP)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${root})
    string(REGEX MATCH "^tests/[^/]+|.+" folder ${folder})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
