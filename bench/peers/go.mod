// This keeps "./..." out of node_modules, where a package has a Go file.
module peers
