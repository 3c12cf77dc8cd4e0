find_package(CLI11 REQUIRED)

atomarium_glob(sources)
add_executable(atomarium ${sources})
target_link_libraries(atomarium PRIVATE atomarium_ui CLI11::CLI11)
