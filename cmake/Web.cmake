# embed_dashboard(<layer>)
#
# Bundles web/ and defines `std::vector<TextFile> redherring::dashboard_files()`. npm works on a
# copy in the build folder, so the source tree is never written to.
function(embed_dashboard layer)
  find_program(NPM npm REQUIRED)
  set(web "${PROJECT_SOURCE_DIR}/web")
  set(copy "${PROJECT_BINARY_DIR}/web")
  file(MAKE_DIRECTORY "${copy}")

  set(manifests .npmrc package.json package-lock.json)
  list(TRANSFORM manifests PREPEND "${web}/")
  set(installed "${copy}/node_modules/.package-lock.json")
  add_custom_command(
    OUTPUT "${installed}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f .npmrc package.json package-lock.json
    COMMAND "${CMAKE_COMMAND}" -E copy ${manifests} .
    COMMAND "${NPM}" ci --omit=dev --prefer-offline --loglevel=error
    DEPENDS ${manifests}
    WORKING_DIRECTORY "${copy}"
    COMMENT "Installing the dashboard's packages"
    VERBATIM)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${web}/src/*")
  set(bundle app.css app.js icon.svg index.html)
  list(TRANSFORM bundle PREPEND "${copy}/dist/")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  set(output "${PROJECT_BINARY_DIR}/generated/dashboard_files.cpp")
  add_custom_command(
    OUTPUT "${output}"
    BYPRODUCTS ${bundle}
    COMMAND "${CMAKE_COMMAND}" -E rm -rf src tsconfig.json
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${web}/src" src
    COMMAND "${CMAKE_COMMAND}" -E copy "${web}/tsconfig.json" .
    COMMAND "${NPM}" run --silent bundle
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${copy}/dist" "-DFILES=${bundle}" -DFUNCTION=dashboard_files
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS "${installed}" ${sources} "${web}/tsconfig.json" "${script}"
    WORKING_DIRECTORY "${copy}"
    COMMENT "Bundling web/"
    VERBATIM)
  target_sources(redherring_${layer} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES
    COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
