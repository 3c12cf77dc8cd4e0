# It needs no Qt, so it can be built for another processor and run in an emulator.
add_executable(atomarium-bits main.cpp)
target_link_libraries(atomarium-bits PRIVATE atomarium_engine PkgConfig::Highway)
target_compile_definitions(atomarium-bits PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(atomarium-bits PRIVATE -O0)
add_test(NAME engine/bits COMMAND sh -c "\"$0\" | diff - \"$1\""
         $<TARGET_FILE:atomarium-bits> ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt)

add_executable(atomarium-pack-check pack_check.cpp)
target_link_libraries(atomarium-pack-check PRIVATE atomarium_engine_headers PkgConfig::Highway)
target_compile_options(atomarium-pack-check PRIVATE -O1)
set_target_properties(atomarium-pack-check PROPERTIES UNITY_BUILD OFF)
add_test(NAME bits/pack_check COMMAND atomarium-pack-check)
