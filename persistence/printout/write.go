package printout

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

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
	if warnings, err = write(path, doc, size, systemFontFolders()); err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	return warnings, nil
}

// WriteBytes saves any other export with the same care as Write.
func WriteBytes(path string, data []byte) error {
	target, err := resolve(path)
	if err == nil {
		err = checkReplaceable(target)
	}
	if err == nil {
		err = replace(target, data)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, doc report.Document, size Size, fontFolders []string) ([]string, error) {
	target, err := resolve(path)
	if err != nil {
		return nil, err
	}
	if err := checkReplaceable(target); err != nil {
		return nil, err
	}
	switch ext := filepath.Ext(path); strings.ToLower(ext) {
	case ".md", ".markdown":
		return nil, replace(target, markdown(doc))
	case ".pdf":
		pages, err := lay(doc, size, fontFolders)
		if err != nil {
			return nil, err
		}
		data, err := pages.pdf()
		if err != nil {
			return nil, err
		}
		return pages.warnings, replace(target, data)
	case "":
		return nil, errors.New("the name has no extension; use .pdf or .md")
	default:
		return nil, fmt.Errorf("unknown extension %q; use .pdf or .md", ext)
	}
}

// resolve follows symbolic links, even to a file that does not exist yet, and
// refuses a campaign's name anywhere along the way.
func resolve(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		// Windows drops trailing dots and spaces from a name.
		if strings.EqualFold(filepath.Ext(strings.TrimRight(path, ". ")), campaignExtension) {
			return "", errCampaign
		}
		// Split and plain joining, unlike Dir and Join, leave "link/.." for the
		// file system to interpret.
		written, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(written + ".")
		if errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("the folder %s does not exist", filepath.Clean(written))
		} else if err != nil {
			return "", cause(err)
		}
		path = filepath.Join(folder, name)
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil // not a link; any other fault shows when it is opened
		}
		if path = link; !filepath.IsAbs(link) {
			path = folder + string(filepath.Separator) + link
		}
	}
	return "", errors.New("its symbolic links form a loop")
}

// checkReplaceable accepts a free name, or an ordinary file that is no database.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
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

// replace puts data at path whole or not at all.
func replace(path string, data []byte) error {
	// os.CreateTemp would make the file private; this leaves that to the umask.
	temporary := filepath.Join(filepath.Dir(path), ".export-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cause(err)
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
		return cause(err)
	}
	return nil
}

// cause strips the operation and the path, often a temporary one, from err.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
