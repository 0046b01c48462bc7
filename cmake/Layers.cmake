# Makes core/NAME the library gpuready-NAME. A PURE layer may not touch the PC.
function(gpuready_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer PURE "" USES)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h ${name}/*.def)
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/platform/(linux|mingw)/")
  else()
    list(FILTER sources EXCLUDE REGEX "/platform/(windows|mingw)/")
  endif()

  set(checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayer.cmake)
  list(JOIN layer_USES "|" used)
  add_custom_command(OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DUSES=${used} -DPURE=${layer_PURE} -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${files} ${checker} COMMENT "Checking what core/${name} includes" VERBATIM)

  add_library(gpuready-${name} STATIC ${sources} ${name}.checked)
  list(TRANSFORM layer_USES PREPEND gpuready-)
  target_link_libraries(gpuready-${name} PUBLIC ${layer_USES})
  if(name STREQUAL base)
    gpuready_precompile(gpuready-base <QtCore/QtCore>)
  else()
    gpuready_precompile(gpuready-${name} REUSE_FROM gpuready-base)
  endif()
endfunction()
