if(MSVC)
  add_compile_options(/W4 /utf-8 /permissive- /bigobj)
else()
  # Designated initialisers leave members out on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
add_compile_definitions(GPUREADY_VERSION="${PROJECT_VERSION}" QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(WIN32)
  add_compile_definitions(NOMINMAX _WIN32_WINNT=0x0A00)
endif()

# Microsoft's compiler does all of this by default.
if(GPUREADY_HARDEN AND NOT MSVC)
  add_compile_options(-fstack-protector-strong "$<$<NOT:$<CONFIG:Debug,>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
  if(WIN32)
    add_link_options(-fstack-protector-strong LINKER:--dynamicbase,--high-entropy-va,--nxcompat)
  else()
    include(CheckPIESupported)
    check_pie_supported()
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-fstack-clash-protection)
    add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack)
  endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # These let a fresh clone in another folder use the cache, also with a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime,locale ${CCACHE})
endif()

# Takes headers, or REUSE_FROM and another target.
function(gpuready_precompile target)
  if(GPUREADY_PRECOMPILE AND ARGV1 STREQUAL REUSE_FROM)
    target_precompile_headers(${target} ${ARGN})
  elseif(GPUREADY_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()
