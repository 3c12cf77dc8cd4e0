find_package(CLI11 REQUIRED)

atomarium_glob(sources)
add_executable(atomarium ${sources})
target_link_libraries(atomarium PRIVATE atomarium_ui CLI11::CLI11)

# Whoever has built the program has all that an install needs.
add_dependencies(atomarium atomarium_library)
add_custom_command(TARGET atomarium POST_BUILD VERBATIM
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-man-page $<TARGET_FILE:atomarium>
            ${PROJECT_BINARY_DIR}/atomarium.1.gz)
set_property(TARGET atomarium PROPERTY LINK_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/write-man-page)
