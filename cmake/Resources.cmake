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

# Embeds the catalog, the project templates, the import hook, the kernels and the translations.
function(gpuready_embed_data target)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB catalog CONFIGURE_DEPENDS ${root}/resources/catalog/*.json ${root}/resources/projects/*.in
       ${root}/resources/binding/*.py)
  file(GLOB kernels CONFIGURE_DEPENDS ${root}/kernels/*.* ${root}/kernels/frameworks/*.py)
  set(built ${CMAKE_CURRENT_BINARY_DIR}/translations)
  foreach(language ja ko)
    configure_file(${QT_TRANSLATIONS}/qtbase_${language}.qm ${built}/qtbase_${language}.qm COPYONLY)
    add_custom_command(OUTPUT ${built}/gpuready_${language}.qm
      COMMAND ${QT_lrelease} -silent ${root}/translations/gpuready_${language}.ts -qm ${built}/gpuready_${language}.qm
      DEPENDS ${root}/translations/gpuready_${language}.ts)
    list(APPEND translations ${built}/qtbase_${language}.qm ${built}/gpuready_${language}.qm)
  endforeach()
  # The host's rcc would use zstd, which the Windows Qt is built without.
  qt_add_resources(${target} catalog BASE ${root}/resources PREFIX / OPTIONS --no-zstd FILES ${catalog})
  qt_add_resources(${target} kernels BASE ${root} PREFIX / OPTIONS --no-zstd FILES ${kernels})
  qt_add_resources(${target} translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX / OPTIONS --no-zstd FILES ${translations})
endfunction()
