# Most of a file's compile time goes on its headers, so the files of one folder are compiled as one. A name that is
# private to a file must therefore be unique in its folder. "tools/lint FOLDER" compiles each file alone, and
# so finds a missing include.
option(NAIAD_UNITY "Compile each folder as one file: quicker as a whole, slower after a small change" ON)

function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NAIAD_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  # The tables in src/lore include next to nothing.
  list(FILTER sources EXCLUDE REGEX "/src/lore/(monsters|items|roles|dungeon|editions)/")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
