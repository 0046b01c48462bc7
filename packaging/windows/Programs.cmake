enable_language(RC)

# Gives a program its icon, version resource and manifest, and has it take its imports from System32 only.
function(gpuready_windows_program target description)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  configure_file(${here}/program.rc.in ${target}.rc @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
    OBJECT_DEPENDS "${here}/program.manifest;${PROJECT_SOURCE_DIR}/resources/icons/gpuready.ico")
  if(MSVC)
    target_link_options(${target} PRIVATE /MANIFEST:NO)
  endif()
  # A stock Qt's DLLs lie beside the program, and must be found there.
  if(QT6_IS_SHARED_LIBS_BUILD)
    return()
  elseif(MSVC)
    target_link_options(${target} PRIVATE /DEPENDENTLOADFLAG:0x800)
    return()
  endif()
  target_link_options(${target} PRIVATE LINKER:--require-defined=_load_config_used LINKER:--wrap=__cxa_thread_atexit)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB linker_support ${PROJECT_SOURCE_DIR}/core/system/platform/mingw/*.cpp)
  target_sources(${target} PRIVATE ${linker_support})
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND Python3::Interpreter ${here}/set-load-config.py ${CMAKE_NM} $<TARGET_FILE:${target}>)
endfunction()
