find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(atomarium_test_support STATIC ${support})
target_link_libraries(atomarium_test_support PUBLIC atomarium_engine Qt6::Test PkgConfig::Highway)
target_compile_definitions(atomarium_test_support
    PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
           PROGRAM="$<TARGET_FILE:atomarium>")
if(ATOMARIUM_SANITIZE MATCHES address)
    target_compile_definitions(atomarium_test_support PUBLIC SANITIZING_ADDRESSES)
endif()

# One program a folder, and one CTest test for each NAME_test.cpp in it.
function(atomarium_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*)
    add_executable(${folder}-tests ${sources})
    set_target_properties(${folder}-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}-tests PRIVATE atomarium_test_support ${ARGN})
    target_precompile_headers(${folder}-tests PRIVATE <QTest> <algorithm> <fmt/core.h>)
    # Optimising the tests' own code would take longer than running it.
    target_compile_options(${folder}-tests PRIVATE -O0)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}-tests ${name})
        # Threads that spin while they wait are very slow beside another test.
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600
                             ENVIRONMENT OMP_WAIT_POLICY=passive)
    endforeach()
endfunction()

add_library(atomarium_reader_check STATIC fuzz/reader_check.cpp fuzz/formula_check.cpp)
target_link_libraries(atomarium_reader_check PUBLIC atomarium_engine)

# A fuzzer for each folder of inputs, which is named after a format, or `formula`.
if(ATOMARIUM_FUZZ)
    file(GLOB formats RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/data/fuzz CONFIGURE_DEPENDS data/fuzz/*)
    add_custom_target(fuzzers)
    foreach(format IN LISTS formats)
        set(entry fuzz/target.cpp)
        if(format STREQUAL formula)
            set(entry fuzz/formula_target.cpp)
        endif()
        add_executable(fuzz-${format} ${entry})
        target_compile_definitions(fuzz-${format} PRIVATE FUZZED_FORMAT="${format}")
        target_link_libraries(fuzz-${format} PRIVATE atomarium_reader_check -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz-${format})
    endforeach()
endif()

atomarium_tests(engine rapidcheck atomarium_reader_check)
# The longest start first, so that no core idles at the end.
set_tests_properties(engine/same_bits_test engine/fuzz_inputs_test engine/apparatus_test
                     engine/oracle_test engine/turnover_test PROPERTIES COST 500)

# Runs some of an engine suite's tests again, on the best Vulkan device. A software driver is slow,
# so the long ones have an entry each, and share the cores.
function(atomarium_gpu_tests name suite)
    add_test(NAME gpu/${name} COMMAND engine-tests ${suite} ${ARGN})
    set_tests_properties(gpu/${name} PROPERTIES TIMEOUT 1800 COST 1000 ENVIRONMENT
        "ATOMARIUM_TEST_DEVICE=gpu;OMP_WAIT_POLICY=passive;LP_NUM_THREADS=0;QTEST_FUNCTION_TIMEOUT=1800000")
endfunction()

atomarium_gpu_tests(reference_cases reference_cases_test)
atomarium_gpu_tests(atlas atlas_test aWorldIsWhatItsRulesMakeOfTheScene)
atomarium_gpu_tests(reactions reactions_test aRuleIsTriedBothWaysRoundAndChangesWhatItNames
                    linkedAtomsReactAtAnyDistanceAndOnlyUnderRulesForThem
                    anAngleGoesWithTheLinkThatAReactionBreaks
                    threadsAndReopeningChangeNoBit:lennard-jones)
atomarium_gpu_tests(neighbours oracle_test forcesMatch fastAtomsMissNoNeighbour
                    crowdsOnOnePointAreSkipped clustersStepMatches)
atomarium_gpu_tests(exclusions exclusions_test forcesEnergyAndPressureMatchTheOracle
                    aBrokenLinkNoLongerExcludes)
atomarium_gpu_tests(molecules molecules_test chargesMatchTheOracle anAnglesForceIsTheSlopeOfItsEnergy
                    threadsAndReopeningChangeNoBitWhileAtomsAndLinksGo anAngleGoesWithItsAtomOrItsLink
                    aProtocolChangesCharges)
atomarium_gpu_tests(formulas formula_forces_test everyOperationHasItsValue
                    traitsAndMatricesKnowWhoSeesWhom exclusionsCutoffsRodsChargesAndWallsWork
                    aRunStopsInTheStepThatMeetsTheFault)
atomarium_gpu_tests(life life_test aStepMatchesTheOracle hunarsManyMovesCountAsOneStepForIngredients
                    vicseksNoiseIsUniformWithinHalfOfEta aLoneSwimmerSpreadsAsTheoryHasIt
                    eachPairOfParticleLifeMayHaveItsOwnRange)
atomarium_gpu_tests(edge_cases physics_test whatIsNotDefinedIsNotZero aBoxDoesNotHideABlowUp
                    aBlowUpNamesItsCauseAndHasALastGoodState)
atomarium_gpu_tests(ingredients ingredients_test anOrbitStaysCircular turbulenceIsUniform
                    anEmitterWaitsForRoomOnlyUnderSolidLaws aGroupKeepsItsOwnTemperature
                    aDroppedBracedRectangleKeepsItsShape)
atomarium_gpu_tests(fields fields_test)
atomarium_gpu_tests(walls energy_test aLameBallLosesItsShareAndComesToRest
                    aBallOnTheFloorStaysThereAndRolls aSqueezeGoesOnWithTheSameBitsAfterAReopen)
atomarium_gpu_tests(rods rods_test aTetherSnapsBackAndKeepsEnergyAndSpin onlyWholeMoleculesPressOnTheBox
                    aPinCarriesWhatHangsOnItAndADrivenOneTowsIt aLameMoleculeSettlesOnTheFloor)
atomarium_gpu_tests(apparatus apparatus_test anAtomBouncesOffEachShapeAtItsMargin nothingCrosses:free
                    aBallRestsOnAShelfAndRollsInABowl newAtomsAvoidWhatTheyCannotPass
                    aZonesThermostatTakesThePlaceOfTheScenes threadsReopeningAndMeasuringChangeNoBit
                    theDeviceAgreesWithTheCpu)
atomarium_gpu_tests(junctions atomic_clusters_test aPairTearsAndATripleDoesNot
                    aPairTakesAThirdChargeOutOfAnotherPair)
atomarium_gpu_tests(drift physics_test "energyAndMomentumAreKept:at the origin")
atomarium_gpu_tests(liquid physics_test "thermostatsReachTheStatePointsOfLammps:langevin liquid")
atomarium_gpu_tests(patches atomic_clusters_test patchesGiveTheAuthorsStatistics:defaults)
# These take minutes each, and run only under `ctest -C Long`.
atomarium_gpu_tests(gas physics_test "thermostatsReachTheStatePointsOfLammps:rescale gas"
                    CONFIGURATIONS Long)
atomarium_gpu_tests(lively_patches atomic_clusters_test patchesGiveTheAuthorsStatistics:lively
                    CONFIGURATIONS Long)

atomarium_tests(ui atomarium_ui)
# It makes thousands of edits in a window that draws each one.
set_tests_properties(ui/every_command_test PROPERTIES TIMEOUT 1800 COST 2000
                     ENVIRONMENT "OMP_WAIT_POLICY=passive;QTEST_FUNCTION_TIMEOUT=1200000")
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM catalogues REPLACE ".*/atomarium_(.*)\\.ts$" "\\1" OUTPUT_VARIABLE languages)
list(REMOVE_ITEM languages en)
foreach(language IN LISTS languages)
    add_test(NAME ui/labels_test_${language} COMMAND ui-tests labels_test)
    set_tests_properties(ui/labels_test_${language} PROPERTIES TIMEOUT 600
                         ENVIRONMENT "ATOMARIUM_TEST_LANGUAGE=${language};OMP_WAIT_POLICY=passive")
endforeach()
atomarium_tests(cli Qt6::Gui)
add_dependencies(cli-tests atomarium)
add_test(NAME gpu/every_example COMMAND cli-tests device_test examplesRunOnTheGpu CONFIGURATIONS Long)
set_tests_properties(gpu/every_example PROPERTIES TIMEOUT 1800 ENVIRONMENT
    "ATOMARIUM_TEST_EVERY_EXAMPLE=1;OMP_WAIT_POLICY=passive;QTEST_FUNCTION_TIMEOUT=1800000")
atomarium_tests(library Atomarium::engine)

# A test builds the example against an installed library. Here it gets our warnings and lint.
add_library(atomarium_example OBJECT ${PROJECT_SOURCE_DIR}/library/example/heat.cpp)
target_link_libraries(atomarium_example PRIVATE Atomarium::engine)

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
list(FILTER benchmarks EXCLUDE REGEX "/(formulas|timing).cpp$")
add_executable(atomarium-benchmark ${benchmarks})
target_link_libraries(atomarium-benchmark PRIVATE atomarium_benchmark_core atomarium_ui atomarium_test_support)
add_dependencies(atomarium-benchmark atomarium)
target_compile_definitions(atomarium-benchmark
    PRIVATE LAMMPS_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/")
