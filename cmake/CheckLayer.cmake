# Fails if a file in FOLDER includes a layer that is not among USES ("model|base"); or, with PURE, if it names one of
# Qt's ways to the PC, which a precompiled header would let it use with no include.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET FOLDER FILENAME layer)
set(ways_to_the_pc "QFile|QSaveFile|QTemporary|QDir\\(|QDirIterator|QDir::(home|current|temp)|QProcess[^E]|QLibrary|QSettings"
    "QStandardPaths|QSysInfo|QNetwork|QLocalS|systemEnvironment|qEnvironmentVariable|qgetenv|currentDate")
list(JOIN ways_to_the_pc "|" ways_to_the_pc)

file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
  file(STRINGS ${file} includes REGEX "^ *# *include *(\"|<(core|app|tests)/)")
  list(FILTER includes EXCLUDE REGEX "\"core/(${layer}|${USES})/[A-Za-z0-9/]+\\.(h|def)\"")
  if(includes)
    message(SEND_ERROR "${file}: the layer ${layer} may not have ${includes}")
  endif()
  if(PURE)
    file(STRINGS ${file} uses REGEX "${ways_to_the_pc}")
    if(uses)
      message(SEND_ERROR "${file}: the layer ${layer} may not touch the PC: ${uses}")
    endif()
  endif()
endforeach()
