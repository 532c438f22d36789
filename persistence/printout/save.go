package printout

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"muster/domain/report"
)

const (
	campaignExtension = ".muster"
	sqliteMagic       = "SQLite format 3\x00"
)

var errCampaign = errors.New("it is a campaign file, which an export never replaces; choose another name")

// Write saves doc as PDF (.pdf) or Markdown (.md, .markdown) by the path's
// extension, in any letter case. The warnings are those of [Pages.Warnings];
// Markdown has none.
//
// A file already at path is replaced only once the new one is complete, and a
// symbolic link is written through. Write refuses to replace a campaign: a
// name ending in .muster, or any SQLite database.
func Write(path string, doc report.Document, size Size) (warnings []string, err error) {
	data, warnings, err := render(path, doc, size)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	return warnings, WriteBytes(path, data)
}

func render(path string, doc report.Document, size Size) (data []byte, warnings []string, err error) {
	if hasCampaignName(path) {
		return nil, nil, errCampaign
	}
	switch extension := filepath.Ext(path); strings.ToLower(extension) {
	case ".md", ".markdown":
		return markdown(doc), nil, nil
	case ".pdf":
		pages, err := LayOut(doc, size)
		if err != nil {
			return nil, nil, err
		}
		data, err = pages.pdf()
		return data, pages.warnings, err
	case "":
		return nil, nil, errors.New("the name has no extension; use .pdf or .md")
	default:
		return nil, nil, fmt.Errorf("unknown extension %q; use .pdf or .md", extension)
	}
}

// WriteBytes saves any other export with the same care as Write.
func WriteBytes(path string, data []byte) error {
	if err := save(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// save puts data at path, or where path links to, whole or not at all.
func save(path string, data []byte) error {
	_, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if isNew {
		// atomic.WriteFile keeps the mode of a file that exists, but would make a new one private.
		err = createEmpty(path)
	} else {
		err = checkReplaceable(path)
	}
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return cause(err)
	}
	if hasCampaignName(path) || hasCampaignName(target) {
		err = errCampaign
	} else {
		err = atomic.WriteFile(target, bytes.NewReader(data))
	}
	if err != nil && isNew {
		_ = os.Remove(target) // The first error is the one to report.
	}
	return err
}

func createEmpty(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	} else if err != nil {
		return cause(err)
	}
	return file.Close()
}

// hasCampaignName allows for Windows, which drops trailing dots and spaces from a name.
func hasCampaignName(path string) bool {
	return strings.EqualFold(filepath.Ext(strings.TrimRight(path, ". ")), campaignExtension)
}

// checkReplaceable accepts an ordinary file that is no database.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return cause(err)
	case info.IsDir():
		return errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	}
	start, err := readStart(path, len(sqliteMagic))
	if err != nil {
		return fmt.Errorf("the file already there could not be checked: %w", cause(err))
	}
	if string(start) == sqliteMagic {
		return errCampaign
	}
	return nil
}

func readStart(path string, length int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, int64(length)))
}

// cause strips the operation and the path from err.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
