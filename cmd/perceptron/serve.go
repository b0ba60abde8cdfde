package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"example.com/perceptron/web"
)

const defaultPort = 8080

func siteAddress(port int) string { return fmt.Sprintf("http://127.0.0.1:%d/", port) }

func serveCommand(c console) *cobra.Command {
	var port uint16
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve the simulator's page to this computer", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			listener, err := listen(web.Site(), port)
			if err != nil {
				return err
			}
			return serve(c, listener, web.Site())
		},
	}
	cmd.Flags().Uint16Var(&port, "port", defaultPort, "the `PORT` on 127.0.0.1, or 0 for any that is free")
	return cmd
}

func listen(site fs.FS, port uint16) (net.Listener, error) {
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return nil, errors.New("this program was built without the site: build it with “make cli”")
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, fmt.Errorf("port %d is taken or not allowed (%w): choose another with --port, or --port 0 for any that is free", port, errors.Unwrap(err))
	}
	return listener, nil
}

func serve(c console, listener net.Listener, site fs.FS) error {
	fmt.Fprintln(c.out, siteAddress(listener.Addr().(*net.TCPAddr).Port))
	c.note("Open that address in a browser. Ctrl+C stops the server.")
	files := http.FileServerFS(site)
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // A later build may be served at the same address.
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
