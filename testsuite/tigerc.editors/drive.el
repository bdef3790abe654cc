;;; drive.el --- What editors.exp asks of Emacs  -*- lexical-binding: t -*-

;; Each function works on the current buffer, as its namesake in drive.vim does.

(defconst drive-classes
  '((font-lock-comment-face . ?c) (font-lock-comment-delimiter-face . ?c)
    (font-lock-string-face . ?s) (tiger-escape . ?e) (font-lock-warning-face . ?x)
    (font-lock-keyword-face . ?k) (font-lock-constant-face . ?n) (font-lock-type-face . ?t)
    (font-lock-builtin-face . ?l) (font-lock-function-name-face . ?f)))

(defun drive-replace (text)
  (erase-buffer)
  (insert text))

(defun drive-colours ()
  ;; A line at a time, as a window may ask for any part.
  (while (not (eobp))
    (save-excursion (font-lock-fontify-region (point) (line-beginning-position 2)))
    (forward-line))
  (drive-replace
   (concat (mapcar (lambda (at)
                     (if (memq (char-after at) '(?\s ?\n))
                         (char-after at)
                       (alist-get (get-text-property at 'face) drive-classes ?.)))
                   (number-sequence 1 (buffer-size))))))

(defun drive-indent ()
  (indent-region (point-min) (point-max)))

(defun drive-type ()
  (let ((text (string-trim-right (buffer-string))))
    (erase-buffer)
    (execute-kbd-macro (concat (subst-char-in-string ?\n ?\r text) "\r"))))

(defun drive-edit ()
  (goto-char (point-max))
  (indent-region (line-beginning-position -2) (point))
  (insert (buffer-substring (line-beginning-position -2) (point)))
  (save-excursion (goto-char 1) (insert "("))
  (indent-region (line-beginning-position -5) (line-beginning-position -2)))

(defun drive-imenu ()
  (require 'imenu)
  (let ((index (imenu--generic-function imenu-generic-expression)))
    (drive-replace
     (mapconcat #'car (append (cdr (assoc "Types" index)) (assoc-delete-all "Types" index)) " "))))
