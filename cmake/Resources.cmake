# The translation tools and Qt's own catalogs are the build machine's, also in a cross build.
set(qt_roots ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX} /usr)
foreach(tool lrelease lupdate)
  find_program(QT_${tool} ${tool} HINTS ${qt_roots} PATH_SUFFIXES lib/qt6/bin bin REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endforeach()
find_path(QT_TRANSLATIONS qtbase_ja.qm HINTS ${qt_roots} PATH_SUFFIXES share/qt6/translations translations REQUIRED NO_CMAKE_FIND_ROOT_PATH)

file(GLOB GPUREADY_TRANSLATIONS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(GPUREADY_LUPDATE ${QT_lupdate} -silent -locations none -no-obsolete -disable-heuristic similartext
    -disable-heuristic number -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/app)
add_custom_target(update-translations COMMAND ${GPUREADY_LUPDATE} -ts ${GPUREADY_TRANSLATIONS})

# Builds files into the target, under their paths below that folder of the repository. The host's rcc would use zstd,
# which the Windows Qt is built without.
function(gpuready_embed target folder)
  get_filename_component(folder ${folder} ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  qt_add_resources(${target} ${target}-files BASE ${folder} PREFIX / OPTIONS --no-zstd FILES ${files})
endfunction()

function(gpuready_embed_translations target)
  set(root ${PROJECT_SOURCE_DIR})
  set(built ${CMAKE_CURRENT_BINARY_DIR}/translations)
  foreach(language ja ko)
    configure_file(${QT_TRANSLATIONS}/qtbase_${language}.qm ${built}/qtbase_${language}.qm COPYONLY)
    add_custom_command(OUTPUT ${built}/gpuready_${language}.qm
      COMMAND ${QT_lrelease} -silent ${root}/translations/gpuready_${language}.ts -qm ${built}/gpuready_${language}.qm
      DEPENDS ${root}/translations/gpuready_${language}.ts)
    list(APPEND translations ${built}/qtbase_${language}.qm ${built}/gpuready_${language}.qm)
  endforeach()
  qt_add_resources(${target} translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX / OPTIONS --no-zstd FILES ${translations})
endfunction()
