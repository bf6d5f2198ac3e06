# Builds the generator, and runs it on every .ops and .rules file.

set(TFOPT_GENERATED ${PROJECT_BINARY_DIR}/tables/generated)
file(MAKE_DIRECTORY ${TFOPT_GENERATED})

tfopt_layer(generator FOLDERS utils/build/generate USES support)
add_executable(tfopt-generate utils/build/generate/main.c)
target_link_libraries(tfopt-generate PRIVATE tfopt_generator tfopt_strict)
# It runs for a few milliseconds; optimising it would only lengthen the build.
target_compile_options(tfopt_generator PRIVATE -O0)

file(GLOB_RECURSE definitions CONFIGURE_DEPENDS ir/*.ops parser/*.ops printer/*.ops passes/*.rules)
set(tables opcodes.h accessors.h op_tables.c shapes_table.inc runs_as_table.inc
  rule_helpers.h rule_tables.c)
foreach(role verify verify_regions verify_symbols verify_runtime shape kernel parse print)
  list(APPEND tables ${role}_hooks.h ${role}_table.inc)
endforeach()
list(TRANSFORM tables PREPEND ${TFOPT_GENERATED}/)

# Tables that did not change keep their time stamps, so the stamp file records that it ran.
add_custom_command(
  OUTPUT ${TFOPT_GENERATED}/stamp
  BYPRODUCTS ${tables}
  COMMAND tfopt-generate ${TFOPT_GENERATED} ${definitions}
  COMMAND ${CMAKE_COMMAND} -E touch ${TFOPT_GENERATED}/stamp
  DEPENDS tfopt-generate ${definitions}
  COMMENT "Generating the op and rule tables"
  VERBATIM)
add_custom_target(tfopt_tables DEPENDS ${TFOPT_GENERATED}/stamp)
