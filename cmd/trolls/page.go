package main

import (
	"fmt"
	"io"
	"log"

	"github.com/spf13/cobra"

	"trolls/draw/lang"
	"trolls/sim/num"
	"trolls/site/disk"
	"trolls/site/pages"
)

var pageEndings = []string{".html", ".htm"}

// pageFlags let a command write its result as a page too.
type pageFlags struct {
	page      string
	all, json bool
	lang      lang.Lang
}

func (p *pageFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&p.page, "output", "o", "", "also write the result as one page, with pictures: FILE.html")
	cmd.Flags().BoolVar(&p.all, "all", false, fmt.Sprintf("print the whole list, not only its first %d", pages.Listed))
	langFlag(cmd, &p.lang)
	jsonFlag(cmd, &p.json)
}

// listed returns how many of a list to print.
func (p *pageFlags) listed(count int) int {
	if p.all {
		return count
	}
	return num.Min(pages.Listed, count)
}

// check refuses a bad name before any work is done.
func (p *pageFlags) check() error {
	if p.page == "" {
		return nil
	}
	if err := checkEnding(p.page, pageEndings); err != nil {
		return err
	}
	return disk.Game{}.CheckPage(p.page)
}

func (p *pageFlags) write(m match, fill func(io.Writer, pages.Options) error) error {
	if p.page == "" {
		return nil
	}
	options := pages.Options{Name: m.name, Play: m.playName, Lang: p.lang}
	err := disk.Game{}.WritePage(p.page, func(w io.Writer) error { return fill(w, options) })
	if err == nil {
		log.Println("wrote", p.page)
	}
	return err
}
