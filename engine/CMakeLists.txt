find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenMP REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(glslang CONFIG REQUIRED)
find_path(VOLK_INCLUDE_DIR volk.h REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0 libhwy-contrib)
pkg_check_modules(Sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/threefry.h REQUIRED)
find_path(NANOFLANN_INCLUDE_DIR nanoflann.hpp REQUIRED)
find_path(BOOST_POLYGON_INCLUDE_DIR boost/polygon/voronoi_builder.hpp REQUIRED)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    find_path(XBYAK_INCLUDE_DIR xbyak/xbyak.h REQUIRED)
endif()

# What the engine's own code needs.
add_library(atomarium_engine_needs INTERFACE)
target_include_directories(atomarium_engine_needs SYSTEM INTERFACE ${NANOFLANN_INCLUDE_DIR}
    ${BOOST_POLYGON_INCLUDE_DIR} ${XBYAK_INCLUDE_DIR})
target_link_libraries(atomarium_engine_needs INTERFACE
    atomarium_engine_headers nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX OpenSSL::Crypto
    PkgConfig::Highway PkgConfig::Sleef PkgConfig::Toml PkgConfig::Zip ZLIB::ZLIB ${CSV_LIBRARY} ${CMAKE_DL_LIBS}
    glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)
# These let loops with a square root or a comparison vectorise, and change no result.
target_compile_options(atomarium_engine_needs INTERFACE -fno-math-errno -fno-trapping-math)

# What any code that includes the engine's headers needs.
add_library(atomarium_engine_headers INTERFACE)
target_include_directories(atomarium_engine_headers INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(atomarium_engine_headers SYSTEM INTERFACE ${RANDOM123_INCLUDE_DIR} ${VOLK_INCLUDE_DIR})
target_link_libraries(atomarium_engine_headers INTERFACE fmt::fmt)
# Pack holds a vector as a member, which the scalable instruction sets do not allow. The x86 ones
# left out add nothing that the kernels use.
target_compile_definitions(atomarium_engine_headers INTERFACE ZLIB_CONST
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_RVV|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

atomarium_glob(sources)

# Highway includes a kernel's file again for each instruction set, so an ordinary batch cannot hold
# it. A unity build gives the kernels one file of their own, which reads Highway's headers once.
set(kernels "")
foreach(source IN LISTS sources)
    file(STRINGS ${source} is_kernel REGEX "hwy/foreach_target.h")
    if(is_kernel)
        list(APPEND kernels ${source})
    endif()
endforeach()
if(CMAKE_UNITY_BUILD)
    list(REMOVE_ITEM sources ${kernels})
    list(TRANSFORM kernels REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE includes)
    list(JOIN includes "" includes)
    set(kernels ${CMAKE_CURRENT_BINARY_DIR}/kernels.cpp)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/kernels.cpp.in ${kernels} @ONLY)
else()
    set(kernels "")
endif()
# The second holds volk's code, which its header gives only where it is first included.
set_source_files_properties(${kernels} gpu/instance.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(atomarium_engine STATIC)
target_link_libraries(atomarium_engine PUBLIC atomarium_engine_headers PRIVATE atomarium_engine_needs)
# These files make tables or text, and have no loop over the atoms.
atomarium_take_sources(unoptimised "[a-z/]+/(common|fill|reaction|view)_parameters"
    "scene/(look|shots|genes|chart_plan|formula/starting_points)" measure/symbols
    "editing/((matrix|chart|experiment|formula|reaction|shelf)_edits|(reaction|species)_transfer|colours)"
    "laws/formula/(compiled_loop|loop_assembler)" "gpu/(devices|formula_code|shader_compiler)" "formats/(overrides|registry|native/(shelf|typed)_json)"
    formats/lammps/law_forms "formats/other_programs/(hunar_model|mohr_matrix|shay_text)"
    "experiments/(atlas[.]|checkpoint|division|evolution|planned|record|sweep|usual)")
# These run at most once in a step, whatever the number of atoms.
atomarium_take_sources(seldom scene/formula/ "laws/formula/[a-z]+_" formats/native/experiment_)
atomarium_add_part(atomarium_engine steps 3 support/ physics/ laws/ simulation/)
target_sources(atomarium_engine_steps PRIVATE ${kernels})
atomarium_add_part(atomarium_engine atoms 2 scene/ measure/ formats/native/ formats/plumbing/ formats/trajectories/)
atomarium_add_part(atomarium_engine rest 1 editing/ formats/ gpu/ experiments/
                   "lammps/(fix|neighbour|results)")
target_sources(atomarium_engine_rest PRIVATE ${seldom})
target_sources(atomarium_engine PRIVATE ${sources} ${unoptimised})
atomarium_optimise(atomarium_engine 0)
atomarium_embed_shaders(atomarium_engine engineShader)
