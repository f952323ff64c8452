include(GNUInstallDirs)

install(TARGETS redherring)

set(manual "${PROJECT_BINARY_DIR}/generated/redherring.1")
install(CODE "execute_process(COMMAND \"$<TARGET_FILE:redherring>\" manual OUTPUT_FILE \"${manual}\"
                              COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

install(FILES deploy/completions/redherring.bash RENAME redherring
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES deploy/completions/_redherring DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES deploy/completions/redherring.fish DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")

install(FILES CONTRIBUTING.md LICENSE README.md SECURITY.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
