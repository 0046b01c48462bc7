# Each layer may include and link only those that it uses. docs/architecture.md says what belongs where.
gpuready_add_layer(base PURE)
gpuready_add_layer(model PURE USES base)
gpuready_add_layer(rules PURE USES model base)
gpuready_add_layer(system USES rules model base)
gpuready_add_layer(flows USES system rules model base)
gpuready_add_layer(text PURE USES rules model base)

# A change to one rule then compiles little else. The linter asks for a size of 0, which is the whole layer at once.
if(CMAKE_UNITY_BUILD_BATCH_SIZE)
  set_target_properties(gpuready-rules PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
endif()

qt_wrap_cpp(moc base/Msg.h)
target_sources(gpuready-base PRIVATE ${moc})
add_custom_target(base-moc DEPENDS ${moc})
target_include_directories(gpuready-base PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gpuready-base PUBLIC Qt6::Core)
target_link_libraries(gpuready-system PUBLIC Qt6::Network gpuready-dependencies)

gpuready_embed(gpuready-model resources catalog/*.json binding/*.py python/*.py)
gpuready_embed(gpuready-rules resources samples/*.py)
gpuready_embed(gpuready-system . kernels/*.* kernels/frameworks/*.py)
gpuready_embed(gpuready-text resources projects/*.in help/*.json)
gpuready_embed_translations(gpuready-text)
