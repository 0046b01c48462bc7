find_package(LibArchive REQUIRED)
find_package(LibLZMA 5.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)

# Only the headers: the loader is opened at run time. They are the same for every system, and are copied so that a
# cross build does not see the rest of /usr/include.
find_path(OPENCL_HEADERS CL/cl.h REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS /usr/include)
file(COPY ${OPENCL_HEADERS}/CL DESTINATION ${PROJECT_BINARY_DIR}/khronos FOLLOW_SYMLINK_CHAIN)

add_library(gpuready-dependencies INTERFACE)
target_include_directories(gpuready-dependencies SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/khronos)
target_link_libraries(gpuready-dependencies INTERFACE LibArchive::LibArchive LibLZMA::LibLZMA ZLIB::ZLIB Threads::Threads)
if(WIN32)
  target_link_libraries(gpuready-dependencies INTERFACE advapi32 bcrypt ole32 psapi rstrtmgr setupapi shell32 user32 uuid)
  if(MINGW)
    target_compile_definitions(gpuready-dependencies INTERFACE LIBARCHIVE_STATIC LZMA_API_STATIC)
    add_link_options(-static)
  endif()
else()
  find_package(OpenSSL REQUIRED COMPONENTS Crypto)
  target_link_libraries(gpuready-dependencies INTERFACE OpenSSL::Crypto ${CMAKE_DL_LIBS})
endif()
