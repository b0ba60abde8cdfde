package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// pack writes a .zip or .tar.gz of what fill puts into an empty folder.
func pack(name string, fill func(dir string) error) error {
	dir, err := os.MkdirTemp("", "dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := fill(dir); err != nil {
		return err
	}
	var out bytes.Buffer
	if filepath.Ext(name) == ".zip" {
		archive := zip.NewWriter(&out)
		err = errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close())
	} else {
		compressor := gzip.NewWriter(&out)
		archive := tar.NewWriter(compressor)
		err = errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), compressor.Close())
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	path := filepath.Join(distDir, name)
	fmt.Println(path)
	return os.WriteFile(path, out.Bytes(), 0o644)
}

// writeChecksums lists dir's files as "sha256sum -c" reads them.
func writeChecksums(dir string) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var list []byte
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(data), file.Name())
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), list, 0o644)
}
