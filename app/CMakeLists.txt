file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(gpuready ${cli_sources})
target_link_libraries(gpuready PRIVATE gpuready-core)
gpuready_precompile(gpuready <QtCore/QtCore>)
