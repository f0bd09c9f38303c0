package main

import (
	"fmt"
	"log"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/page"
	"trolls/cmd/internal/web"
)

// A server is a command that opens one of the app's pages: app, edit or play.
type server struct {
	web.Config
	noOpen bool
}

func newServer(l launch) *server {
	return &server{Config: web.Config{Home: l.home(), State: web.UserState(), Lang: l.language(), Log: os.Stderr}}
}

func (s *server) register(cmd *cobra.Command) {
	const highestPort = 65535
	cmd.Flags().Var(ranged(&s.Port, 0, highestPort), "port", "listen on this port of 127.0.0.1 (default any that is free)")
	noOpenFlag(cmd, &s.noOpen)
	langFlag(cmd, &s.Lang)
	cmd.PreRun = func(cmd *cobra.Command, _ []string) { s.LangOnly = cmd.Flags().Changed("lang") }
}

func newApp(l launch) *cobra.Command {
	s := newServer(l)
	cmd := &cobra.Command{
		Use:   "app",
		Short: "Open the app: the rules, the robot, reviews and puzzles",
		Long: `Serves the app on 127.0.0.1, prints its address and opens it. Ctrl-C stops it.
Your games, drafts and language are kept for the next time. The replay of a board
of your own is also written as a folder in the current one.`,
		Example: `  trolls app
  trolls app --port 8080 --no-open     then, from another machine: ssh -L 9000:127.0.0.1:8080 HOST`,
		Args: files(0, 0, "flags only"),
		RunE: action(func([]string) error { return s.serve(page.StartPage) }),
	}
	s.register(cmd)
	return cmd
}

// serve prints and opens a page, and answers until Ctrl-C.
func (s *server) serve(path string) error {
	listening, err := web.Listen(s.Config)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	fmt.Println(listening.URLOf(path))
	log.Println("The app is running. Keep this window open, and press Ctrl-C here to stop it.")
	if !s.noOpen {
		go show(listening.URLOf(path))
	}
	return listening.Serve(ctx)
}
