function __redherring_offers
    set -l words (commandline -opc)[2..-1]
    set -l word (commandline -ct)
    redherring complete -- $words "$word" 2>/dev/null | string match '*'
    or __fish_complete_path "$word"
end
complete -c redherring -f -a '(__redherring_offers)'
